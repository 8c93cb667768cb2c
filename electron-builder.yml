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
  # Flipping a fuse breaks the signature, and Apple Silicon kills a program that has none.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  # File associations need it. The portable build needs no administrator.
  perMachine: true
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
  extendInfo:
    NSLocalNetworkUsageDescription: Floorjudge shares an event with other judges' devices when you ask it to.

linux:
  # No AppImage: its launcher turns the sandbox off where Ubuntu blocks it. The deb sets the sandbox up.
  target: [deb, tar.gz]
  maintainer: The Floorjudge contributors
  executableName: floorjudge
  category: Utility
