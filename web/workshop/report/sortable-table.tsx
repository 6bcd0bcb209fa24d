import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ProgressBar } from '../../ui/progress-bar';
import { EmptyState } from '../../ui/states';

export interface Column<Row> {
  title: string;
  /** What it sorts by, and shows unless `show` is given. */
  value: (row: Row) => string | number;
  show?: (row: Row) => ReactNode;
}

const text = new Intl.Collator(undefined, { numeric: true });

function compare(a: string | number, b: string | number): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : text.compare(String(a), String(b));
}

/** A column of "3 of 4" with a bar, which sorts by the share. */
export function shareColumn<Row>(
  title: string,
  parts: (row: Row) => [part: number, whole: number],
): Column<Row> {
  return {
    title,
    value: (row) => (parts(row)[1] === 0 ? -1 : parts(row)[0] / parts(row)[1]),
    show: (row) => {
      const [part, whole] = parts(row);
      if (whole === 0) return '–';
      return (
        <span className="share">
          <ProgressBar label={title} value={part} max={whole} tone="success" />
          {part} of {whole}
        </span>
      );
    },
  };
}

/** The first column names the row. */
export function SortableTable<Row>({ rows, columns }: { rows: Row[]; columns: Column<Row>[] }): ReactElement {
  const [{ by, direction }, setOrder] = useState({ by: 0, direction: 1 });
  if (rows.length === 0) return <EmptyState title="There is nothing to report yet" />;
  const value = (row: Row): string | number => columns[by]?.value(row) ?? 0;
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;
  return (
    <table className="table report-table">
      <thead>
        <tr>
          {columns.map(({ title }, index) => (
            <th
              key={title}
              scope="col"
              aria-sort={index !== by ? undefined : direction > 0 ? 'ascending' : 'descending'}
            >
              <button
                type="button"
                onClick={() => setOrder({ by: index, direction: index === by ? -direction : 1 })}
              >
                {title}
                {index === by && <Arrow aria-hidden />}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => direction * compare(value(a), value(b)))
          .map((row) => (
            <tr key={columns[0]?.value(row)}>
              {columns.map((column, index) => {
                const Cell = index === 0 ? 'th' : 'td';
                return (
                  <Cell key={column.title} scope={index === 0 ? 'row' : undefined}>
                    {(column.show ?? column.value)(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
