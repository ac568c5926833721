// Logs as files: reading, verifying and importing them.

export { BadFile } from "./files/bad-file.ts";
export { decode, requireSure } from "./files/decode.ts";
export { checkFileSize, type FileOptions, type LogFile, readLogFile } from "./files/read.ts";
export { importMatch, importVerified, requireFinished } from "./import.ts";
export { fingerprintOf } from "./verify/fingerprint.ts";
export { type Unverified, type Verified, verify } from "./verify/log.ts";
