import { messageOf, UserError } from '../contract';

/** libsql is native code, and where it cannot load it names only a missing module. */
export async function requireDatabaseSupport(): Promise<void> {
  try {
    await import('libsql');
  } catch (error) {
    const system = `${process.platform} ${process.arch}`;
    throw new UserError(
      system === 'win32 arm64'
        ? 'Planlab keeps your work with libsql, which has no build for Windows on ARM. ' +
            'Install the x64 build of Node.js, which Windows 11 runs by emulation, or run Planlab under WSL 2.'
        : `Planlab keeps your work with libsql, which did not load on ${system}: ${messageOf(error).split('\n')[0]}\n` +
            'Install Planlab again with this Node.js, and do not leave out optional packages. In a clone, run "npm ci".',
    );
  }
}
