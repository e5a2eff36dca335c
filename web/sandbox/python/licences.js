export const LICENCES = [];
