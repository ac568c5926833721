import { act, fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { language } from "../platform/i18n.ts";
import { NameField } from "./name-field.tsx";

test("the suggested name follows the language, and a typed one doesn't", () => {
  const switchTo = (next) =>
    act(() => {
      language.value = next;
    });
  render(<NameField />);
  const field = screen.getByRole("textbox");
  const english = field.value;
  switchTo("ru");
  expect(field.value).toMatch(/^[а-яё]+ [а-яё]+$/i);
  switchTo("en");
  expect(field.value).toBe(english);

  fireEvent.input(field, { target: { value: "Anna" } });
  switchTo("ru");
  expect(field.value).toBe("Anna");
});
