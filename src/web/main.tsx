import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { identify } from "./api/identity";
import { resume } from "./api/outbox";
import { language } from "./language";
import { App } from "./shell/app";
import { guardDoubleClicks } from "./ui/double-click";
import { message, showFailure } from "./ui/message";

document.documentElement.lang = language;
guardDoubleClicks();
identify();
for (const making of resume()) making.then((made) => message.set(made), showFailure);

render(<App />, document.getElementById("app")!);
