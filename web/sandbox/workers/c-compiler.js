import { createCompiler } from "../c/compiler.js";
import { serve } from "./serve.js";

serve(createCompiler);
