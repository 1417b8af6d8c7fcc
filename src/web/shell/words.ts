import { counted, formatNumber as number, translated } from "../language";

export const words = translated({
  en: {
    credit: "The problems are by Programmers:",

    status: { connecting: "Connecting…", live: "Live", notLive: "Not live", waiting: "Waiting…", offline: "Offline" },
    saving: (count: number) => `Saving ${counted(count, "change")}…`,
    retrying: (count: number) =>
      count === 0 ? "Trying again…" : `Trying again, with ${counted(count, "change")} not yet confirmed.`,
    retryNow: "Try now",
    made: "Your new session is ready.",
    open: "Open it",
    dismiss: "Dismiss",
    keyTrouble: {
      unknown: "This server does not know your key, so its sessions are not listed. The key is kept.",
      needed: "This server does not give out keys. Enter the one that you were given.",
    },
    enterKey: "Enter a key",

    key: "Your key",
    keyHelp:
      "This key opens your sessions. Paste it into another browser to use them there, and show it to nobody else.",
    guest: "You have no key on this server.",
    copy: "Copy",
    copied: "Copied.",
    replace: "Replace",
    replaceHelp: "The old key will stop working in every browser. Your sessions stay yours.",
    confirmReplace: "Replace the key",
    replaced: "This is your new key. The old one no longer works.",
    paste: "Paste a key",
    useKey: "Use this key",
    earlierKeys: "Earlier keys:",
  },
  ko: {
    credit: "문제 출처: 프로그래머스",

    status: {
      connecting: "연결 중…",
      live: "실시간",
      notLive: "실시간 끊김",
      waiting: "기다리는 중…",
      offline: "오프라인",
    },
    saving: (count) => `${number(count)}건 저장 중…`,
    retrying: (count) =>
      count === 0 ? "다시 시도하는 중입니다." : `확인되지 않은 변경 ${number(count)}건을 다시 보내는 중입니다.`,
    retryNow: "지금 시도",
    made: "새 세션이 만들어졌습니다.",
    open: "열기",
    dismiss: "닫기",
    keyTrouble: {
      unknown: "이 서버가 내 키를 알지 못해 그 키의 세션을 보여 줄 수 없습니다. 키는 그대로 보관합니다.",
      needed: "이 서버는 키를 새로 발급하지 않습니다. 받은 키를 입력해 주세요.",
    },
    enterKey: "키 입력",

    key: "내 키",
    keyHelp:
      "내 세션을 여는 키입니다. 다른 브라우저에 붙여넣으면 그곳에서도 쓸 수 있습니다. 남에게는 보여 주지 마세요.",
    guest: "이 서버에서 쓰는 키가 없습니다.",
    copy: "복사",
    copied: "복사했습니다.",
    replace: "교체",
    replaceHelp: "이전 키는 어느 브라우저에서도 쓸 수 없게 됩니다. 세션은 그대로 남습니다.",
    confirmReplace: "키 교체하기",
    replaced: "새 키입니다. 이전 키는 더 이상 쓸 수 없습니다.",
    paste: "키 붙여넣기",
    useKey: "이 키 사용",
    earlierKeys: "이전 키:",
  },
});
