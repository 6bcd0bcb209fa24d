import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Marker } from '../../server/contract';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { useWorkspace } from './session/workspace-context';

/** Terraform's errors and warnings as a list, including those that belong to no line. */
export function Problems({ markers }: { markers: Marker[] }): ReactElement | null {
  const { session } = useWorkspace();
  const [open, setOpen] = useState(false);
  if (markers.length === 0) return null;
  const errors = markers.filter(({ severity }) => severity === 'error').length;

  function goTo(range: NonNullable<Marker['range']>): void {
    setOpen(false);
    // After the dialog has handed the focus back.
    setTimeout(() => session.reveal({ file: range.path, line: range.startLine }), 50);
  }

  return (
    <>
      <Button
        size="small"
        className={`badge tone-${errors ? 'danger' : 'warning'}`}
        icon={errors ? CircleAlert : TriangleAlert}
        onClick={() => setOpen(true)}
      >
        {errors ? plural(errors, 'error') : plural(markers.length, 'warning')}
      </Button>
      {open && (
        <Dialog title="What Terraform reports" wide onClose={() => setOpen(false)}>
          {markers.map(({ severity, summary, detail, range }, index) => (
            <Notice
              key={index}
              tone={severity === 'error' ? 'danger' : 'warning'}
              action={
                range && (
                  <Button size="small" onClick={() => goTo(range)}>
                    {range.path}:{range.startLine}
                  </Button>
                )
              }
            >
              <strong>
                {severity === 'error' ? 'Error' : 'Warning'}: {summary}
              </strong>
              <p>{detail}</p>
            </Notice>
          ))}
        </Dialog>
      )}
    </>
  );
}
