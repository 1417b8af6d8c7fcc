import { fuzzEveryField } from "./fuzz";

fuzzEveryField(10);
