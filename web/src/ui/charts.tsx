import type { JSX } from "preact";
import { classes } from "./hooks";

export interface Bar {
  label: string;
  value: number;
  /** Marks the reader's own row. */
  note?: string;
}

export function Bars({ bars, label }: { bars: Bar[]; label: string }): JSX.Element {
  const most = Math.max(1, ...bars.map((bar) => bar.value));
  return (
    <ul class="bars" aria-label={label}>
      {bars.map((bar) => (
        <li key={bar.label} class={classes(bar.note && "marked")}>
          <span>{bar.label}</span>
          <span>
            <i style={{ width: `${(70 * bar.value) / most}%` }} />
            {bar.value} {bar.note && <b>{bar.note}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Games by their number of guesses. The long tail shares the last bar. */
export function guessBars(histogram: number[], own?: { guesses: number; note: string }): Bar[] {
  const last = 9;
  return Array.from({ length: last }, (_, i) => ({
    label: i + 1 === last ? `${last}+` : String(i + 1),
    value: histogram.slice(i, i + 1 === last ? undefined : i + 1).reduce((sum, count) => sum + count, 0),
    note: own && Math.min(own.guesses, last) === i + 1 ? own.note : undefined,
  }));
}

export function Figures({ items }: { items: [label: string, value: string | number][] }): JSX.Element {
  return (
    <dl class="figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface LineChartProps {
  label: string;
  values: number[];
  bottom: number;
  top: number;
}

export function LineChart({ label, values, bottom, top }: LineChartProps): JSX.Element {
  const left = 17 + 7 * String(top).length;
  const x = (index: number): number =>
    left + 6 + (304 - left) * (values.length > 1 ? index / (values.length - 1) : 0.5);
  const y = (value: number): number => 110 - (100 * (value - bottom)) / (top - bottom);
  return (
    <svg class="line-chart" viewBox="0 0 320 120" role="img" aria-label={label}>
      {[bottom, top].map((level) => (
        <g key={level}>
          <path class="axis" d={`M${left} ${y(level)}H316`} />
          <text x={left - 8} y={y(level) + 4}>
            {level}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, i) => `${x(i)},${y(value)}`).join(" ")} />
      {values.length <= 40 && values.map((value, i) => <circle key={i} cx={x(i)} cy={y(value)} r="3.5" />)}
    </svg>
  );
}
