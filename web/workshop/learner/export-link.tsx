import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { apiHref } from '../../api/client';

export function ExportLink(): ReactElement {
  return (
    <a className="button" href={apiHref('GET /progress/export')} download>
      <Download aria-hidden />
      Export my progress and files
    </a>
  );
}
