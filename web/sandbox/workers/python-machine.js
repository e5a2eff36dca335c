import { createMachine } from "../python/machine.js";
import { serve } from "./serve.js";

serve(createMachine);
