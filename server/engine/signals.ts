import { execFile } from 'node:child_process';
import path from 'node:path';

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has already gone.
  }
}

function runWindowsProgram(program: string, args: string[], onFailure?: () => void): void {
  const file = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', program);
  execFile(file, args, { windowsHide: true }, (error) => error && onFailure?.()).stdin?.end();
}

/** Joins the console of the process, and presses Ctrl-C there while ignoring it itself. */
function pressCtrlCScript(pid: number): string {
  return `$api = Add-Type -PassThru -Namespace Planlab -Name Kernel -MemberDefinition '
  [DllImport("kernel32.dll")] public static extern bool FreeConsole();
  [DllImport("kernel32.dll")] public static extern bool AttachConsole(uint process);
  [DllImport("kernel32.dll")] public static extern bool SetConsoleCtrlHandler(IntPtr handler, bool add);
  [DllImport("kernel32.dll")] public static extern bool GenerateConsoleCtrlEvent(uint kind, uint group);'
[void]$api::FreeConsole()
if ($api::AttachConsole(${pid})) {
  [void]$api::SetConsoleCtrlHandler([IntPtr]::Zero, $true)
  [void]$api::GenerateConsoleCtrlEvent(0, 0)
}`;
}

/** Ctrl-C. On Windows, Node would carry out a SIGINT by ending the process on the spot. */
export function interruptProcess(pid: number): void {
  if (process.platform !== 'win32') return send(pid, 'SIGINT');
  const script = Buffer.from(pressCtrlCScript(pid), 'utf16le').toString('base64');
  const flags = ['-NoProfile', '-NonInteractive', '-EncodedCommand', script];
  // If this fails, the process is killed when its time to stop is up.
  runWindowsProgram('WindowsPowerShell/v1.0/powershell.exe', flags);
}

export function killProcess(pid: number): void {
  send(pid, 'SIGKILL');
}

/** Kills a process that leads its group, and whatever it started. */
export function killWithChildren(pid: number): void {
  if (process.platform !== 'win32') return send(-pid, 'SIGKILL');
  runWindowsProgram('taskkill.exe', ['/pid', String(pid), '/t', '/f'], () => killProcess(pid));
}
