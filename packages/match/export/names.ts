import type { LogRecord } from "../../log/record.ts";
import type { Status } from "../records.ts";

export type Field = keyof LogRecord;

/** The columns of a file, in order. */
export const FIELDS: readonly Field[] = ["type", "name", "number", "status", "payload", "player", "date"];

export const RUSSIAN_FIELDS: Record<Field, string> = {
  type: "Тип",
  name: "Имя",
  number: "Номер",
  status: "Статус",
  payload: "Данные",
  player: "НомерУчастника",
  date: "Дата",
};

/** Each is a 1C identifier of at most 20 characters, the width of the status column there. */
export const RUSSIAN_STATUSES: Record<Status, string> = {
  start: "Начало",
  join: "Подключение",
  vacate: "ОсвобождениеМеста",
  prepare: "Подготовка",
  deal: "Раздача",
  move: "Ход",
  leave: "Выход",
  undo: "ОтменаХода",
  finish: "Окончание",
  "undo-request": "ЗапросОтмены",
  "undo-answer": "ОтветНаЗапросОтмены",
  hint: "Подсказка",
  message: "Сообщение",
  extend: "ДобавлениеВремени",
  tie: "Ничья",
  reseat: "СменаДоступа",
  adopt: "ПривязкаКПрофилю",
  rematch: "Реванш",
};
