const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const scriptTag = (file: string): string =>
  `<script src="${escaped(encodeURIComponent(file))}"></script>`;

/** A project's index.html, which expects p5.min.js beside it. */
export const pageOf = (title: string, scripts: string[]): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <title>${escaped(title)}</title>
    ${scriptTag('p5.min.js')}
  </head>
  <body>
    <main></main>
    ${scripts.map(scriptTag).join('\n    ')}
  </body>
</html>
`;
