// The main suite tries only a part of these files' long properties. Here they run in full.
import "./damage.test";
import "./paste.test";
import "./programs.test";
