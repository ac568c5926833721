// Logs as files: reading, verifying and importing them.

export { BadFile } from "./files/bad-file.ts";
export { decode, requireSure } from "./files/decode.ts";
export { checkFileSize, type FileLog, type FileOptions, type LogFile, readLogFile } from "./files/read.ts";
export { ImportRefused, importMatch, importVerified, requireFinished } from "./import.ts";
export { fingerprintOf } from "./verify/fingerprint.ts";
export { type Unverified, type Verified, verify } from "./verify/log.ts";
