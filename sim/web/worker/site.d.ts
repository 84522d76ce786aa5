/** Differs whenever any file of the site does. */
declare const VERSION: string;
declare const FILES: string[];
