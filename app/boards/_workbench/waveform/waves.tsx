import { memo, useId } from 'react';
import type { Probe } from '@/circuit/probes/probe';
import { type ColorScheme, hexColor } from '@/circuit/view/color-schemes';
import { rulerTicks, type TimeWindow } from './time-window';
import type { Traced } from './use-trace';
import { ROW_PIXELS, waveShape } from './wave-shape';

interface WavesProps {
  probes: Probe[];
  /** The rows in sight. */
  first: number;
  end: number;
  traced: Traced<unknown> | undefined;
  window: TimeWindow;
  width: number;
  scheme: ColorScheme;
}

export const Waves = memo(function Waves({ probes, first, end, traced, window, width, scheme }: WavesProps) {
  const hatching = useId();
  const grid = rulerTicks(window, width).map((tick) => Math.round(((tick - window.from) / window.span) * width) + 0.5);
  // Mixed with the text's colour, a scheme's white or black shows on either theme.
  const lit = `color-mix(in srgb, ${hexColor(scheme.on)} 80%, currentColor)`;
  const height = (end - first) * ROW_PIXELS;
  return (
    <svg aria-hidden className="absolute" style={{ top: first * ROW_PIXELS }} {...{ width, height }}>
      <pattern id={hatching} width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h2v4H0z" fill={lit} />
      </pattern>
      <path d={grid.map((x) => `M${x} 0V${height}`).join('')} className="stroke-line" />
      {probes.slice(first, end).map((probe, offset) => {
        const row = traced?.rows.get(probe.pegs);
        if (!traced || !row) return null;
        const shape = waveShape(row, traced.toTick, probe, window, width);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps no state
          <g key={offset} transform={`translate(0 ${offset * ROW_PIXELS})`} fill="none">
            <path d={shape.lit} fill={lit} opacity={probe.pegs.length === 1 ? 0.35 : 0.12} />
            <path d={shape.busy} fill={`url(#${hatching})`} stroke="currentColor" />
            <path d={shape.line} stroke="currentColor" />
            <path d={shape.unknown} strokeDasharray="2 4" className="stroke-muted" />
            {shape.labels.map(({ x, text }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: nor does a label
              <text key={index} x={x} y={18} textAnchor="middle" className="fill-ink font-mono text-xs">
                {text}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
});
