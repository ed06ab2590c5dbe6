import type { Finding } from '../../common/problem.ts';
import { partOf, type Region, tilesOf } from '../../core/region.ts';
import { translate } from '../../glsl/passes/translate.ts';
import { switchOf } from '../probes/sites.ts';
import { probedBy, type Subject, sitesOf } from '../probes/subject.ts';
import { UNWRITTEN } from '../probes/undefined-kinds.ts';
import { findInPicture, makerOfOperand } from './non-finite.ts';
import { describe, sightingsOf } from './sightings.ts';

const TILE = 512;

/**
 * Undefined behaviour that happens in some pixel of the region, and whose result that pixel shows.
 * A shader file's textures are its host's, and `mayHaveMipmaps`. A sketch's tables have none.
 */
export async function findUndefined(
  plain: Subject,
  region: Region,
  mayHaveMipmaps: boolean,
): Promise<Finding[]> {
  const subject = probedBy(plain, { kind: 'undefined', mayHaveMipmaps });
  const { device, pass, source, signal } = subject;
  const sites = await sitesOf(subject);
  // Nearly all variables are sure to be written first, and the compiler has dropped their switches.
  const switches = new Set((await device.build(pass)).compiled.uniforms.map(({ name }) => name));
  const open = new Set([...sites.keys()].filter((site) => switches.has(switchOf(site))));
  // Only Shadertoy is known to make mipmaps unasked.
  const notes = ['reversedEdges', ...(translate(source).home === 'shadertoy' ? [] : ['mipmap'])];
  const kindOf = (site: number) => (notes.includes(sites[site].kind) ? 'note' : 'undefined');

  const findings: Finding[] = [];
  const makers: Finding[] = [];
  let inPicture: Finding | undefined;
  for (const tile of tilesOf(region, TILE, TILE).map((part) => partOf(region, part))) {
    const reached = new Set<number>();
    const colours = await device.paint({ ...pass, reached }, tile, signal);
    const suspects = [...open].filter((site) => reached.has(site) || sites[site].kind in UNWRITTEN);
    // Notes apart, so that one which changes every pixel cannot crowd a rare fault out of the witnesses.
    for (const kind of ['note', 'undefined']) {
      const group = suspects.filter((site) => kindOf(site) === kind);
      for (const sighting of await sightingsOf(subject, group, tile, colours)) {
        open.delete(sighting.site);
        const maker = await makerOfOperand(plain, sites[sighting.site], sighting.pixel);
        if (maker) makers.push({ kind, ...maker });
        else findings.push({ kind, ...(await describe(subject, sighting)) });
      }
    }
    inPicture ??= await findInPicture(plain, tile, colours);
  }

  // One NaN is used in many places, and its maker may have been found in its own right.
  for (const maker of inPicture ? [...makers, inPicture] : makers) {
    const isSame = ({ kind, file, line }: Finding) =>
      kind === maker.kind && file === maker.file && line === maker.line;
    if (!findings.some(isSame)) findings.push(maker);
  }
  return findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
