/** A PDF of one page that shows these lines. Only characters of the Windows Latin set survive. */
export function pdfOf(text: string): Buffer {
  const shown = text.split('\n').map((line) => `(${line.replaceAll('—', '\x97').replace(/[()\\]/g, '\\$&')}) '`);
  const content = `BT /F 9 Tf 11 TL 30 800 Td\n${shown.join('\n')}\nET`;
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F ${font} >> >> >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}
