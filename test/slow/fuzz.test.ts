import { fuzzEveryField } from "../api/fuzz";

fuzzEveryField(50);
