import type { SketchInfo } from '../sketch/info.ts';
import type { Param } from '../sketch/params.ts';
import { defaultState, type State } from './state.ts';

/** The same sketch, with this state for its defaults. Flags, links and sweeps then start from there, and each preset keeps its picture. */
export function startingAt(info: SketchInfo, { values, ...settings }: State): SketchInfo {
  const usual = defaultState(info);
  const changed = (given: object, before: object) =>
    Object.entries(given).filter(([name, value]) => String(value) !== String(Reflect.get(before, name)));
  const moved = changed(values, usual.values);
  const params = moved.map(([name, value]) => [name, { ...info.params[name], default: value } as Param]);
  const before = Object.fromEntries(moved.map(([name]) => [name, usual.values[name]]));
  const presets = Object.entries(info.presets).map(([name, preset]) => [name, { ...before, ...preset }]);
  return {
    asWritten: { params: info.params, start: info.start ?? {} },
    ...info,
    params: { ...info.params, ...Object.fromEntries(params) },
    presets: Object.fromEntries(presets),
    start: { ...info.start, ...Object.fromEntries(changed(settings, usual)) },
  };
}
