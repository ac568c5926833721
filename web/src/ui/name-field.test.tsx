import { act, fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { loadLanguage } from "../platform/language.ts";
import { NameField } from "./name-field.tsx";

test("the suggested name follows the language, and a typed one doesn't", async () => {
  const switchTo = (next) => act(() => loadLanguage(next));
  render(<NameField />);
  const field = screen.getByRole("textbox");
  const english = field.value;
  await switchTo("ru");
  expect(field.value).toMatch(/^[а-яё]+ [а-яё]+$/i);
  await switchTo("en");
  expect(field.value).toBe(english);

  fireEvent.input(field, { target: { value: "Anna" } });
  await switchTo("ru");
  expect(field.value).toBe("Anna");
});
