import 'uplot/dist/uPlot.min.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { formatMs } from '../../../src/core/timing/bench.ts';
import { type Curve, SIDES } from '../model/benchmark.ts';

const HEIGHT = 340;
const DECADES = [0.001, 0.01, 0.1, 1, 10, 100, 1000, 10_000];
/** Curves of one backend share a colour, and differ in their dashes. */
const DASHES = [[], [6, 4], [2, 3]];

export function Chart({ curves }: { curves: readonly Curve[] }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element || curves.length === 0) return;
    const data = curves.map(({ ms }) => SIDES.map((_, index) => ms[index] ?? null));
    const plot = new UPlot(optionsFor(curves, element), [SIDES, ...data], element);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      plot.destroy();
    };
  }, [curves]);

  const spoken = curves.map(
    ({ name, ms }) =>
      `${name}: ${ms.map((time, index) => `${formatMs(time)} at ${SIDES[index]}`).join(', ')}.`,
  );
  return <div ref={holder} class="chart" role="img" aria-label={`Time against size. ${spoken.join(' ')}`} />;
}

function optionsFor(curves: readonly Curve[], element: HTMLElement): UPlot.Options {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  const font = `12px ${style.fontFamily}`;
  const axis = {
    stroke: colour('muted'),
    font,
    labelFont: font,
    ticks: { show: false },
    grid: { stroke: colour('line'), width: 1 },
  };

  const series = curves.map((curve): UPlot.Series => {
    const stroke = colour(curve.backend);
    const rank = curves.filter(({ backend }) => backend === curve.backend).indexOf(curve);
    return { label: curve.name, stroke, width: 2, dash: DASHES[rank], points: { size: 5, fill: stroke } };
  });
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [12, 20, 0, 0],
    cursor: { show: false },
    legend: {
      live: false,
      markers: { dash: (_, index) => (series[index - 1].dash?.length ? 'dashed' : 'solid') },
    },
    scales: {
      x: { time: false, distr: 3, log: 2 },
      y: { distr: 3, range: (_, least, most) => UPlot.rangeLog(least, most, 10, true) },
    },
    axes: [
      { ...axis, label: 'pixels a side', values: (_, sides) => sides.map((side) => side ?? '') },
      {
        ...axis,
        size: 68,
        splits: (_, __, least, most) => DECADES.filter((ms) => ms >= least && ms <= most),
        filter: (_, times) => times,
        values: (_, times) => times.map(formatMs),
      },
    ],
    series: [{}, ...series],
  };
}
