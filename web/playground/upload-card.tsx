import { Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type DragEvent, type ReactElement } from 'react';
import { Button } from '../ui/button';
import { droppedFiles, namedFiles, type NamedFile } from '../ui/named-files';
import { toastError } from '../ui/toast';

export function UploadCard({
  busy,
  onFiles,
}: {
  busy: boolean;
  onFiles: (files: NamedFile[]) => void;
}): ReactElement {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);

  function chosen({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) onFiles(namedFiles(target.files));
    // So that the same file can be chosen again after it is mended.
    target.value = '';
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) {
      droppedFiles(event.dataTransfer).then(onFiles, toastError);
    }
  }

  return (
    <div
      className="card start-card upload-card"
      data-over={over}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <h2>
        <Upload aria-hidden />
        Bring your own code
      </h2>
      <p className="muted">
        Drop <code>.tf</code> files, a folder or a zip here. A remote backend is set aside, and nothing
        reaches a real cloud.
      </p>
      <div className="row">
        <Button busy={busy} onClick={() => files.current?.click()}>
          Choose files or a zip
        </Button>
        <Button variant="ghost" onClick={() => folder.current?.click()}>
          Choose a folder
        </Button>
      </div>
      <input ref={files} type="file" hidden multiple aria-label="Files to upload" onChange={chosen} />
      <input
        ref={folder}
        type="file"
        hidden
        aria-label="Folder to upload"
        onChange={chosen}
        {...{ webkitdirectory: '' }}
      />
    </div>
  );
}
