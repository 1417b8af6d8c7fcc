import { counted, formatCount, translated } from "../../language";

export const words = translated({
  en: {
    name: "Walk",
    problem: "Item pickup",
    summary: "Walk along the outer edge of the overlapping rectangles, and reach the item in as few steps as you can.",
    rules: [
      "The character walks on the outer outline of the rectangles, never through them and never round a hole inside.",
      "Two stretches of outline that are one unit apart are not joined. There is no short cut across a notch, or across a rectangle that is one wide.",
      "So there are just two ways to the item, clockwise and anticlockwise. The answer is the number of steps of the shorter.",
    ],
    answer: (answer: number) =>
      `The shortest way is ${counted(answer, "step")} long. Find it with the arrows, or step through it to be shown.`,
    score: "Steps walked",
    finished: "The item is picked up",
    instructions: "The arrow keys walk too. With Shift they run to the next corner.",
    board: (character: string, item: string) => `The character is at ${character}, and the item at ${item}`,
    character: "Character",
    item: "Item",
    start: "Start",
    directions: { LEFT: "Left", UP: "Up", DOWN: "Down", RIGHT: "Right" },
    showRoute: "Show the shortest way",
    toCorner: "Run to corners",
    trail: "Way taken",
    route: "Shortest way",
    plan: (steps: number) => `The item is ${counted(steps, "step")} away by the shortest way.`,
  },
  ko: {
    name: "아이템 줍기",
    problem: "아이템 줍기",
    summary: "겹쳐진 직사각형의 바깥쪽 테두리를 따라, 가장 짧은 길로 아이템을 주우러 갑니다.",
    rules: [
      "캐릭터는 직사각형들의 가장 바깥쪽 테두리로만 움직입니다. 도형의 안쪽이나 안쪽 구멍의 둘레로는 갈 수 없습니다.",
      "한 칸 떨어진 두 테두리는 이어져 있지 않습니다. ㄷ자로 파인 곳이나 폭이 1인 직사각형을 가로지를 수 없습니다.",
      "그래서 아이템까지 가는 길은 시계 방향과 반시계 방향 둘뿐입니다. 정답은 그중 짧은 쪽의 거리입니다.",
    ],
    answer: (answer) =>
      `최단 거리는 ${formatCount(answer)}칸입니다. 화살표로 직접 찾거나, 한 수씩 진행하며 확인해 보세요.`,
    score: "이동 거리",
    finished: "아이템을 주웠습니다",
    instructions: "방향키로도 움직일 수 있습니다. Shift를 함께 누르면 다음 모퉁이까지 갑니다.",
    board: (character, item) => `캐릭터 위치 ${character}, 아이템 위치 ${item}`,
    character: "캐릭터",
    item: "아이템",
    start: "출발점",
    directions: { LEFT: "왼쪽", UP: "위", DOWN: "아래", RIGHT: "오른쪽" },
    showRoute: "최단 경로 보기",
    toCorner: "모퉁이까지 이동",
    trail: "지나온 길",
    route: "최단 경로",
    plan: (steps) => `아이템까지의 최단 거리는 ${formatCount(steps)}칸입니다.`,
  },
});
