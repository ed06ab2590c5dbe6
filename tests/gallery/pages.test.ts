// The built site in a real browser. The suites share one build and one browser, so they share this file.
import { describe } from 'vitest';
import { access } from './pages/access.ts';
import { claims } from './pages/claims.ts';
import { debugging } from './pages/debugging.ts';
import { device } from './pages/device.ts';
import { exports } from './pages/exports.ts';
import { index } from './pages/index.ts';
import { interruptions } from './pages/interruptions.ts';
import { phone } from './pages/phone.ts';
import { places } from './pages/places.ts';
import { room } from './pages/room.ts';
import { sketch } from './pages/sketch.ts';
import { slips } from './pages/slips.ts';
import { trouble } from './pages/trouble.ts';
import { why } from './pages/why.ts';
import { widths } from './pages/widths.ts';
import { useGallery } from './sketchbook.ts';

const visit = useGallery();

for (const [name, suite] of Object.entries({
  index,
  sketch,
  claims,
  trouble,
  slips,
  interruptions,
  phone,
  widths,
  places,
  access,
  debugging,
  why,
  device,
  exports,
  room,
}))
  describe(name, () => suite(visit));
