// The main suite tries only a part of these files' long properties. Here they run in full.
import "./plan-claw.test";
import "./plan-warehouse.test";
import "./walk.test";
import "./warehouse.test";
