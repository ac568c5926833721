import { plural, translated } from "../../../../web/src/platform/i18n.ts";

export const t = translated({
  en: {
    heap: (name: string, stones: number) => `Heap ${name}, ${plural(stones, "stone", "stones")}`,
    take: (count: number, heap: string) => `Take ${count} from ${heap}`,
    leaving: (count: number) => `leaving ${count}`,
    move: (count: number, heap: string) => `${count} from heap ${heap}`,
    tookLast: (name: string) => `${name} took the last stone.`,
    choose: "Choose stones",
    fewer: "One fewer",
    more: "One more",
    goal: "Whoever takes the last stone",
    wins: "wins",
    loses: "loses",
    advice: "Take as many stones as you like from one row.",
    keys: "Up and down choose a heap, left and right how many. Enter takes them.",
  },
  ru: {
    heap: (name, stones) => `Кучка ${name}, ${plural(stones, "камень", "камня", "камней")}`,
    take: (count, heap) => `Взять ${count} из ${heap}`,
    leaving: (count) => `останется ${count}`,
    move: (count, heap) => `${count} из кучки ${heap}`,
    tookLast: (name) => `${name} берёт последний камень.`,
    choose: "Выберите камни",
    fewer: "На один меньше",
    more: "На один больше",
    goal: "Кто берёт последний камень,",
    wins: "выигрывает",
    loses: "проигрывает",
    advice: "Возьмите сколько угодно камней из одного ряда.",
    keys: "Вверх и вниз — кучка, влево и вправо — сколько взять. Enter — ход.",
  },
});
