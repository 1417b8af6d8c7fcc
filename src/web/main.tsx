import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app";
import { language } from "./language";

document.documentElement.lang = language;
render(<App />, document.getElementById("app")!);
