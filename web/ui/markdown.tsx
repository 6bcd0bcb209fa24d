import { isValidElement, memo, type ReactElement } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { CodeBlock } from './code-block';
import { Words } from './words';

const components: Components = {
  pre: ({ children }) => {
    const code = isValidElement<{ className?: string; children?: string }>(children) ? children.props : {};
    return (
      <CodeBlock code={code.children?.trimEnd() ?? ''} language={code.className?.replace('language-', '')} />
    );
  },
  code: ({ children }) => <code>{typeof children === 'string' ? <Words text={children} /> : children}</code>,
  a: ({ href, children }) => (
    <a href={href} target={href?.startsWith('http') ? '_blank' : undefined} rel="noreferrer">
      {children}
    </a>
  ),
};

interface MarkdownProps {
  children: string;
  /** Takes the size of the text around it. */
  compact?: boolean;
}

/** Raw HTML in the source is shown as text. */
export const Markdown = memo(function Markdown({ children, compact = false }: MarkdownProps): ReactElement {
  return (
    <div className={compact ? 'prose prose-compact' : 'prose'}>
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {children}
      </ReactMarkdown>
    </div>
  );
});
