import type { ReactElement } from 'react';
import type { ExamSummary } from '../../server/contract';
import { percent, shareOf } from './format';

/** More points than this would run into each other on a phone. */
const mostPoints = 10;
const gridLines = [0, 0.25, 0.5, 0.75, 1];

// Percentages, with no viewBox, let the chart fill any width while its text keeps its size.
function yOf(share: number): string {
  return `${88 - share * 78}%`;
}

export function TrendChart({ exams, passMark }: { exams: ExamSummary[]; passMark: number }): ReactElement {
  const shown = exams.slice(-mostPoints);
  const points = shown.map((exam, index) => ({
    id: exam.id,
    number: exams.length - shown.length + index + 1,
    score: percent(shareOf(exam)),
    x: `${10 + (90 * (index + 0.5)) / shown.length}%`,
    y: yOf(shareOf(exam)),
  }));
  return (
    <figure className="trend">
      <svg
        role="img"
        aria-label={`Mock exam scores, oldest first: ${points.map(({ score }) => score).join(', ')}`}
      >
        {gridLines.map((share) => (
          <g key={share}>
            <line className="trend-grid" x1={38} x2="100%" y1={yOf(share)} y2={yOf(share)} />
            <text x={32} y={yOf(share)} dy={4} textAnchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        <line className="trend-mark" x1={38} x2="100%" y1={yOf(passMark)} y2={yOf(passMark)} />
        {points.slice(1).map(({ id, x, y }, index) => (
          <line key={id} className="trend-line" x1={points[index]?.x} y1={points[index]?.y} x2={x} y2={y} />
        ))}
        {points.map(({ id, number, score, x, y }) => (
          <g key={id} textAnchor="middle">
            <circle cx={x} cy={y} r={4.5} />
            <text className="trend-score" x={x} y={y} dy={-9}>
              {score}
            </text>
            <text x={x} y="98%">
              {number}
            </text>
          </g>
        ))}
      </svg>
      <figcaption className="muted small">
        Score by attempt. The dashed line is our own pass mark, {percent(passMark)}.
      </figcaption>
    </figure>
  );
}
