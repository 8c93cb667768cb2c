appId: org.floorjudge.app
productName: Floorjudge
copyright: MIT licence
icon: assets/icon.png
artifactName: floorjudge-${version}-${os}-${arch}.${ext}

directories:
  output: dist
  buildResources: assets

# Everything is bundled into out/, and nothing is native.
files:
  - out/{main,preload,renderer}/**
  - "!**/node_modules/**"
  - "!**/{.stamp,licences.json}"
extraResources: [LICENSE, THIRD-PARTY-NOTICES.md]
npmRebuild: false
publish: null

fileAssociations:
  - { ext: fjevent, name: Floorjudge event, mimeType: application/x-floorjudge-event, role: Viewer }
  - { ext: fjpack, name: Floorjudge library pack, mimeType: application/x-floorjudge-pack, role: Viewer }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # A judge's records must outlive the program.
  deleteAppDataOnUninstall: false
portable:
  artifactName: floorjudge-${version}-portable.${ext}

mac:
  target:
    - target: dmg
      arch: universal
  category: public.app-category.reference

linux:
  target: [AppImage, tar.gz]
  executableName: floorjudge
  category: Utility
