/** Some hosts answer every address with a page, even that of a file which they lack. */
export const isPage = ({ headers }: Response): boolean => /html/.test(headers.get('content-type') ?? '');
