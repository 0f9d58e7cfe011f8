/** When the device's today ends, in milliseconds since 1970. */
export const nextMidnight = () => new Date().setHours(24, 0, 0, 0);
