export { asFolder, entriesUnder, maxSandboxBytes, sandboxFile, sandboxSchema, sizeOf, toZip } from './layout';
export { Playgrounds, type PlaygroundSource } from './playgrounds';
export { listZip, type ZipEntry, type ZipSource } from './unzip';
export { writeZip } from './zip';
