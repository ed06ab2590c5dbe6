// Makes a new browser lack what MDN's data says that an old one lacks.
import { createRequire } from 'node:module';

/** A script for a page, which deletes those functions there and in its workers, and a selector for those attributes. */
export function lackedBy(versions: Record<string, number>) {
  const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const isLacked = ({ __compat }) =>
    Object.entries(versions).some(([browser, version]) =>
      [__compat?.support[browser] ?? []]
        .flat()
        .every(
          ({ version_added: since, flags, prefix, alternative_name: otherName }) =>
            flags || prefix || otherName || !(Number.parseFloat(String(since).replace('≤', '')) <= version),
        ),
    );
  const lackedIn = (group) =>
    Object.keys(group).filter((name) => name !== '__compat' && isLacked(group[name]));

  const pathsIn = (group, pathsTo: (name: string, member: string) => string[]) => [
    ...lackedIn(group),
    ...Object.keys(group).flatMap((name) => lackedIn(group[name]).flatMap((member) => pathsTo(name, member))),
  ];
  const paths = [
    ...pathsIn(data.javascript.builtins, (name, member) => [
      `${name}.${member}`,
      `${name}.prototype.${member}`,
    ]),
    ...pathsIn(data.api, (name, member) => {
      if (member.endsWith('_static')) return [`${name}.${member.replace('_static', '')}`];
      return [name === 'Window' ? member : `${name}.prototype.${member}`];
    }),
  ];
  const remove = `(${removeAll})(${JSON.stringify(paths)});`;
  return {
    script: `${remove} (${startWorkersWith})(${JSON.stringify(remove)});`,
    attributes: lackedIn(data.html.global_attributes)
      .map((name) => `[${name}]`)
      .join(),
  };
}

/** From the end, so that members go before their owners. */
function removeAll(paths: string[]) {
  for (const path of paths.reverse()) {
    const names = path.split('.');
    const last = names.pop();
    const owner = names.reduce((outer, name) => outer?.[name], globalThis);
    if (owner) Reflect.deleteProperty(owner, last);
  }
}

function startWorkersWith(script: string) {
  const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  globalThis.Worker = new Proxy(Worker, {
    construct(Native, [url, options]) {
      const both = [urlOf(script), url].map((each) =>
        options?.type === 'module' ? `import '${each}';` : `importScripts('${each}');`,
      );
      return new Native(urlOf(both.join('')), options);
    },
  });
}
