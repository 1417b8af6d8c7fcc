import { fuzzEveryField } from "./fuzz";

fuzzEveryField(50);
