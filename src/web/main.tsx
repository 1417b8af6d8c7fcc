import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { watchIdentity } from "./api/attempt";
import { resumeSessions } from "./api/new-sessions";
import { startSending } from "./api/sender";
import { language } from "./language";
import { App } from "./shell/app";
import { guardDoubleClicks } from "./ui/double-click";
import { message, showFailure } from "./ui/message";

document.documentElement.lang = language;
guardDoubleClicks();
watchIdentity();
startSending();
void resumeSessions((making) => void making.then((made) => message.set(made), showFailure));

render(<App />, document.getElementById("app")!);
