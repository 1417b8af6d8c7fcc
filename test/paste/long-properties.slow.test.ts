// The main suite tries only a part of this file's long properties. Here they run in full.
import "./paste.test";
