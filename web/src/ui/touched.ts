export { copy, share } from "../platform/share.ts";
export { Dialog } from "./dialog.tsx";
export { Question } from "./question.tsx";
export { UnsentList } from "./unsent-list.tsx";
