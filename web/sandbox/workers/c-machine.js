import { createMachine } from "../c/machine.js";
import { serve } from "./serve.js";

serve(createMachine);
