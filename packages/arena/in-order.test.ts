import { expect, test, vi } from "vitest";
import { InOrder } from "./in-order.ts";

test("steps run in order, and one that is too far ahead waits for room or the signal", async () => {
  const [controller, ran, admitted] = [new AbortController(), [], vi.fn()];
  const line = new InOrder(3, controller.signal);
  const add = (number) => line.add(number, () => ran.push(number));
  [2, 1].forEach(add);
  const room = line.roomFor(3).then(admitted);
  await line.roomFor(2);
  expect([ran, admitted.mock.calls]).toEqual([[], []]);
  add(0);
  await room;
  [5, 4].forEach(add);
  const never = line.roomFor(6);
  controller.abort();
  await expect(never).rejects.toThrow("aborted");
  line.flush();
  expect(ran).toEqual([0, 1, 2, 4, 5]);
});
