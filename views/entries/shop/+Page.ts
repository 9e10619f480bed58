export default 'shop';
