/** What a browser is told when someone else has ended its session. */
export const signedOutMessages = {
  removed: 'Your instructor has removed you from the workshop, and your work in it has been erased.',
  'new-code':
    'Your instructor has issued you a new recovery code, which signed you out. Your work is kept: ask them for the code.',
  deleted: 'Your instructor has deleted the workshop, and the work in it has been erased.',
  'new-link': 'The instructor link has been replaced. Open the new one, from the server’s terminal.',
};

export type SignOutReason = keyof typeof signedOutMessages;
