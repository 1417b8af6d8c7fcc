import { counted, formatNumber as number, translated } from "../language";

export const words = translated({
  en: {
    loading: "Loading…",
    back: "All puzzles and sessions",
    rules: "Rules",
    original: "The problem at Programmers",
    watchOnly: "This session is someone else’s. Watch it live, or play your own copy.",
    fork: "Fork and play",
    forkOf: (tag: string) => ` (fork of ${tag})`,

    moves: "Moves",
    answer: "Answer",
    matchesAnswer: "Matches the answer",
    atStart: "No move yet.",
    undone: (count: number) => `Took back ${counted(count, "move")}.`,
    redone: (count: number) => `Restored ${counted(count, "move")}.`,

    script: "Script",
    scriptLeft: (count: number) => (count === 0 ? "Nothing left to play" : `${counted(count, "move")} left`),
    played: "Moves played",
    freePlay: "No script: free play",
    departure: (place: number, played: string, scripted?: string) =>
      `Move ${number(place)} was ${played}, ${scripted ? `where the script has ${scripted}` : "after the script’s end"}. ` +
      "The answer is for the script alone.",
    showAll: (count: number) => `Show all ${number(count)}`,
    showFewer: "Show fewer",
    step: "Step",
    autoplay: "Autoplay",
    pause: "Pause",
    toEnd: "Play to the end",
    speed: "Autoplay speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",

    hint: "Hint",
    askHint: "Show a hint",
    thinking: "Thinking…",
    playHint: (move: string) => `Play ${move}`,

    timeline: "Timeline",
    version: (version: number, latest: number) => `Version ${number(version)} of ${number(latest)}`,
    earlier: "Earlier version",
    later: "Later version",
    forkHere: "Fork from here",
    toPresent: "Back to now",
    inThePast: "This is an earlier version. To play on, go back to now or fork from here.",

    source: "Input",
  },
  ko: {
    loading: "불러오는 중…",
    back: "퍼즐과 세션 목록으로",
    rules: "규칙",
    original: "프로그래머스에서 문제 보기",
    watchOnly: "다른 사람의 세션이라 관전만 할 수 있습니다. 직접 풀어 보려면 복제하세요.",
    fork: "복제해서 풀기",
    forkOf: (tag) => ` (${tag}의 복제)`,

    moves: "실행 횟수",
    answer: "정답",
    matchesAnswer: "정답과 같습니다",
    atStart: "아직 시작 전입니다.",
    undone: (count) => `${number(count)}수를 되돌렸습니다.`,
    redone: (count) => `${number(count)}수를 다시 실행했습니다.`,

    script: "스크립트",
    scriptLeft: (count) => (count === 0 ? "남은 수 없음" : `${number(count)}수 남음`),
    played: "실행한 수",
    freePlay: "스크립트 없음 (자유 플레이)",
    departure: (place, played, scripted) =>
      `${number(place)}번째 수(${played})부터 스크립트${scripted ? `(${scripted})와 다릅니다` : "에 없는 수입니다"}. ` +
      "정답은 스크립트만 실행했을 때의 값입니다.",
    showAll: (count) => `${number(count)}수 모두 보기`,
    showFewer: "접기",
    step: "한 수 진행",
    autoplay: "자동 재생",
    pause: "일시 정지",
    toEnd: "끝까지 실행",
    speed: "자동 재생 속도",
    speeds: { slow: "느리게", normal: "보통", fast: "빠르게" },
    undo: "되돌리기",
    redo: "다시 실행",
    restart: "처음부터",

    hint: "힌트",
    askHint: "힌트 보기",
    thinking: "생각하는 중…",
    playHint: (move) => `${move} 실행`,

    timeline: "타임라인",
    version: (version, latest) => `버전 ${number(version)} / ${number(latest)}`,
    earlier: "이전 버전",
    later: "다음 버전",
    forkHere: "여기서 복제",
    toPresent: "현재로 돌아가기",
    inThePast: "지난 버전을 보고 있습니다. 이어서 풀려면 현재로 돌아가거나 여기서 복제하세요.",

    source: "입력값",
  },
});
