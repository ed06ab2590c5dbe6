// JSON that outlives a release, in a link, a file, a picture or the browser's store, carries its format's version.
import * as v from 'valibot';
import { Problem } from './problem.ts';

const VERSIONED = v.fallback(v.object({ version: v.number() }), { version: 0 });

/** One format: how its content is marked with `version`, and read back. */
export function envelope<Schema extends v.GenericSchema<object>>(version: number, schema: Schema) {
  return {
    wrap: (content: v.InferOutput<Schema>) => ({ version, ...content }),

    /** Throws a problem that says why, unless this is sound content. `what` names where it came from. */
    unwrap(
      stored: unknown,
      what: string,
      damaged = (why: string) => new Problem('file', `This ${what} is damaged: ${why}.`),
    ): v.InferOutput<Schema> {
      const found = v.parse(VERSIONED, stored).version;
      if (found > version)
        throw new Problem(
          'file',
          `This ${what} has format ${found}, from a later Diptych. This one reads ${version}.`,
        );
      if (found !== version) throw damaged('its version cannot be read');

      const result = v.safeParse(schema, stored, { abortEarly: true });
      if (result.success) return result.output;
      throw damaged(`its ${result.issues[0].path?.[0].key} cannot be read`);
    },
  };
}
