import { counted, formatNumber as number, translated } from "../language";

export const words = translated({
  en: {
    headline: "Three puzzles, one move at a time",
    introduction: "Play an example or your own test case. Every move is saved, so you can rewind, share and resume.",
    example: (place: number) => `Example ${place}`,

    generateTitle: "Generate a puzzle",
    puzzle: "Puzzle",
    size: "Size",
    sizes: { SMALL: "Small", MEDIUM: "Medium", LARGE: "Large" },
    scripted: "Include a script of moves",
    generate: "Generate",
    generated: (size: string) => `${size}, generated`,

    pasteTitle: "Paste a test case",
    pasteHelp: "Rows of the problem’s table, the judge’s output, or test code in any common language.",
    solve: "Solve",
    pasted: "Pasted",
    answer: (answer: number) => `Answer ${number(answer)}`,
    asExpected: (expected: number) => `Expected ${number(expected)}: the same`,
    notAsExpected: (expected: number) => `Expected ${number(expected)}: different`,
    play: "Play",

    savedTitle: "Saved sessions",
    noneSaved: "Nothing yet. Each puzzle that you start is saved here.",
    events: (count: number) => counted(count, "event"),
    import: "Import",
    more: "Show more",
  },
  ko: {
    headline: "세 가지 퍼즐을 한 수씩 눈으로 확인하세요",
    introduction:
      "예제나 직접 만든 테스트 케이스를 풀어 보세요. 모든 수가 저장되어 되감고, 공유하고, 이어서 풀 수 있습니다.",
    example: (place) => `예제 ${place}`,

    generateTitle: "무작위 퍼즐 만들기",
    puzzle: "퍼즐",
    size: "크기",
    sizes: { SMALL: "소형", MEDIUM: "중형", LARGE: "대형" },
    scripted: "스크립트(실행할 순서)도 만들기",
    generate: "만들기",
    generated: (size) => `무작위 ${size}`,

    pasteTitle: "테스트 케이스 붙여넣기",
    pasteHelp: "입출력 예 표, 실행 결과, 테스트 코드를 그대로 붙여넣으세요.",
    solve: "정답 확인",
    pasted: "붙여넣은 케이스",
    answer: (answer) => `정답 ${number(answer)}`,
    asExpected: (expected) => `기댓값 ${number(expected)}: 일치`,
    notAsExpected: (expected) => `기댓값 ${number(expected)}: 불일치`,
    play: "풀어 보기",

    savedTitle: "저장된 세션",
    noneSaved: "아직 없습니다. 퍼즐을 시작하면 여기에 저장됩니다.",
    events: (count) => `기록 ${number(count)}개`,
    import: "가져오기",
    more: "더 보기",
  },
});
