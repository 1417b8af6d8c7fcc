import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { resume } from "./api/outbox";
import { language } from "./language";
import { App } from "./shell/app";
import { guardDoubleClicks } from "./ui/double-click";
import { message, showFailure } from "./ui/message";

document.documentElement.lang = language;
guardDoubleClicks();

for (const { command, outcome } of resume()) {
  outcome.then((head) => command.type === "create" && message.set(head), showFailure);
}

render(<App />, document.getElementById("app")!);
