import { faultInKorean } from "../../puzzles/refusals-in-korean";
import type { Shape } from "../../puzzles/signature";
import { warningsInKorean } from "../../puzzles/warnings-in-korean";
import { formatCount } from "../../puzzles/words";
import type { english } from "./english";

const PUZZLES: Partial<Record<string, string>> = {
  warehouse: "지게차와 크레인",
  claw: "크레인 인형뽑기 게임",
  walk: "아이템 줍기",
};
const SHAPES: Record<Shape, string> = {
  number: "정수",
  numbers: "정수 배열",
  "rows of numbers": "2차원 정수 배열",
  strings: "문자열 배열",
};

export const korean: typeof english = {
  language: "ko",
  puzzle: (name) => PUZZLES[name] ?? name,
  shape: (shape) => SHAPES[shape],

  loading: "불러오는 중",
  casesPassed: (cases) => `통과한 케이스: ${cases}`,
  shrinking: "반례를 줄이는 중",

  verdicts: { passed: "통과", wrong: "오답", error: "런타임 에러", timeout: "시간 초과", "not-run": "실행하지 못함" },
  passedOn: (passed, puzzle, cases) => `${puzzle} 케이스 ${formatCount(cases)}개 ${passed}`,
  failedOn: (fault, puzzle, number) => `${puzzle} ${formatCount(number)}번 케이스에서 ${fault}`,
  noProof: "틀린 곳을 찾지 못했습니다. 정답이라는 증명은 아닙니다. 채점에는 여기에 없는 케이스가 있을 수 있습니다.",
  slowest: (milliseconds) => `가장 느린 케이스는 ${formatCount(milliseconds)} ms 걸렸습니다.`,
  sameCases: (seed, flags) => `시드 ${seed}: ${flags} 옵션을 붙이면 같은 케이스를 다시 실행합니다.`,
  briefCase: (source, answer) => `${source ?? "큰"} 케이스의 정답은 ${answer}입니다.`,
  onLine: (line) => `(${line}번째 줄)`,
  summary: (files, passed, faulty, notRun) =>
    `파일 ${files}개: 통과 ${passed}개, 실패 ${faulty}개, 실행하지 못함 ${notRun}개.`,
  checkAlone: (flags) =>
    `통과가 정답이라는 증명은 아닙니다. 자세한 결과를 보려면 ${flags} 옵션으로 그 파일만 검사하세요.`,

  smallestCase: "찾아낸 가장 작은 반례:",
  failingCase: "실패한 케이스:",
  rightAnswer: (answer) => `정답은 ${answer}입니다.`,
  returned: (value) => `풀이가 반환한 값은 ${value}입니다.`,
  timedOut: (seconds) => `${seconds}초 안에 끝나지 않았습니다.`,
  milderJudge:
    "무한 루프가 아니라 느린 것이라면: 제한사항에 맞는 입력이지만, 실제 채점 데이터는 이보다 약할 수 있습니다.",
  didNotRepeat: "같은 케이스를 다시 실행하니 같은 식으로 실패하지 않았습니다:",
  lookForChance: "난수, 현재 시각, 값을 넣기 전에 읽는 변수가 있는지 살펴보세요.",
  spoilingCall: "파일을 불러올 때 solution이 호출되는데, 그 호출이 없으면 이 케이스를 맞힙니다:",
  removeCall: "그 호출이 전역 변수를 바꿔 놓습니다. 호출을 지우거나, solution의 첫머리에서 전역 변수를 초기화하세요.",
  moves: "각 동작이 하는 일과 그때까지의 답:",
  printed: "이 케이스에서 출력한 내용:",
  compilerWarnings: "컴파일러의 경고:",
  testLine: "붙여 넣을 테스트:",
  onlyThisCase: "이 케이스만 다시 실행하려면 위의 테스트를 failing.txt로 저장하고 --tests failing.txt 옵션을 붙이세요.",
  playAt: (link) => `직접 해 보기: ${link}`,
  playTitle: (file) => `${file}의 반례`,
  stopServing: "서버를 끝내려면 Ctrl-C를 누르세요.",
  pasteTests: (endKey) => `테스트를 붙여 넣은 뒤 빈 줄에서 ${endKey} 키를 누르세요.`,

  endedProgram: (status) => `값을 반환하지 않고 프로그램을 끝냈습니다(종료 코드 ${status}).`,
  crashed: (signal, meaning) => `${signal} 신호로 비정상 종료했습니다${meaning ? `(${meaning})` : ""}.`,
  signals: {
    SIGSEGV: "잘못된 메모리 접근 또는 너무 깊은 재귀",
    SIGFPE: "0으로 나눔",
    SIGKILL: "외부에서 강제 종료됨. 메모리를 너무 많이 썼을 수 있음",
  },
  damagedHarness: "풀이를 실행하던 프로그램을 망가뜨렸습니다.",
  outOfMemory: "메모리가 부족했습니다.",
  outsideArray: "배열이나 컨테이너의 범위를 벗어난 인덱스를 썼습니다.",
  outsideContainer: (condition) => `컨테이너의 범위를 벗어났습니다. 라이브러리의 "${condition}" 검사가 실패했습니다.`,

  warning: (text) => `경고: ${text}`,
  slowOnCostlyCase: (seconds, size) =>
    `제한사항 안에서 일부러 오래 걸리게 만든 입력(${size})에서 ${seconds}초를 넘겼습니다. ` +
    "실제 채점 데이터는 보통 이보다 훨씬 약합니다. 그 입력은 --json 옵션으로 볼 수 있습니다.",
  casesCut: (skipped) =>
    `시간 제한 때문에 케이스 ${formatCount(skipped)}개를 건너뛰어, 다시 실행하면 결과가 다를 수 있습니다. ` +
    "--cases 옵션을 붙이면 건너뛰지 않습니다.",
  shrinkingCut: "시간 제한 때문에 반례를 끝까지 줄이지 못해, 다시 실행하면 다른 반례가 나올 수 있습니다.",
  overflowsDefaultStack:
    "큰 케이스에서 재귀가 Java의 기본 스택 1 MB를 넘습니다. 채점 환경도 기본 스택일 수 있습니다. " +
    "여기서는 8 MB로 실행했습니다. 재귀 대신 큐나 스택을 쓰는 반복문으로 바꾸세요.",
  lacksIncludes:
    "이 파일만으로는 컴파일되지 않습니다. check가 대신 넣은 #include <string>과 #include <vector>를 추가하세요.",
  failingCallLeftOut: (line) =>
    `파일을 불러오는 중에 실패해서, 파일 안의 solution 호출을 빼고 실행했습니다. 첫 호출은 ${line}번째 줄에 있습니다.`,
  breaksConstraint: (line, broken) =>
    `${line}번째 줄의 테스트는 원래 문제의 제한사항을 벗어납니다. ${broken.map(({ code }) => warningsInKorean[code]).join(" ")}`,
  expectsOtherAnswer: (line, expected, answer) =>
    `${line}번째 줄의 테스트는 기댓값이 ${expected}이지만 정답은 ${answer}입니다. 정답을 기준으로 채점했습니다.`,
  testsOfOtherPuzzles: (count) => `다른 문제의 테스트 ${formatCount(count)}개는 실행하지 않았습니다.`,

  noSuchFile: "그런 파일이 없습니다.",
  isFolder: "파일이 아니라 폴더입니다.",
  unreadable: (code) => `파일을 읽을 수 없습니다(${code}).`,
  notUtf8: "파일이 UTF-8로 저장되어 있지 않아서일 수 있습니다. UTF-8로 저장한 뒤 다시 검사하세요.",
  unknownLanguage: (known) => `언어를 알 수 없습니다. 파일의 확장자는 다음 중 하나여야 합니다: ${known}.`,
  notInstalled: (tools, install) => `PATH에 ${tools.join(" 또는 ")} 명령이 없습니다. 설치할 것: ${install}.`,
  toolFails: (tool, install) =>
    `PATH에 ${tool} 명령이 있지만 동작하지 않습니다. macOS와 Windows에는 이름만 같은 대체 파일이 들어 있습니다. ` +
    `설치할 것: ${install}.`,
  toolTooSlow: (tool, seconds) => `${tool} 명령이 ${seconds}초 안에 끝나지 않았습니다.`,
  cannotBuildHarness: (compiler) => `${compiler} 컴파일러로 풀이를 실행할 프로그램을 만들 수 없습니다.`,
  needsWsl: "C++ 풀이는 Windows에서 바로 검사할 수 없습니다. WSL에서 check를 실행하세요.",
  doesNotCompile: "컴파일되지 않습니다.",
  hasJUnitTests:
    "파일에 JUnit 테스트가 있는데 check에는 JUnit이 없습니다. 테스트를 다른 파일로 옮기고 그 파일을 --tests 옵션에 주세요.",
  failsToLoad: "파일을 불러오는 중에 실패합니다.",
  removeLeftovers: (lines) =>
    "파일을 불러오는 중에 실패하며, 채점에서도 마찬가지입니다. " +
    `${lines.join(", ")}번째 줄을 지우세요. 그 코드가 없어도 solution은 실행됩니다.`,
  loadsForEver: (seconds) => `불러오는 데 ${seconds}초가 넘게 걸렸습니다. solution 밖에 무한 루프가 있는지 살펴보세요.`,
  noSolution: (headings) =>
    "매개변수가 맞는 solution 함수를 찾지 못했습니다. " +
    `다음과 같아야 합니다: ${headings.map(({ call, puzzle }) => `${puzzle} 문제는 ${call}`).join(", ")}.`,
  ambiguousPuzzle: (names) =>
    `solution의 매개변수만으로는 어느 문제인지 알 수 없습니다. --puzzle ${names} 옵션으로 알려 주세요.`,
  noTestsFor: (puzzle) => `${puzzle} 문제의 풀이인데, 그 문제의 테스트가 하나도 없습니다.`,

  unknownPuzzle: (given, names) => `--puzzle 옵션의 값이 ${given}입니다. ${names} 중에서 고르세요.`,
  testRefused: (line) => `${line}번째 줄의 테스트는 쓸 수 없습니다.`,
  refusal: ({ details, message }) => faultInKorean(details) || message,
};
