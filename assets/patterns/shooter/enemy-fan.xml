<!-- An arrowhead of petals that opens downwards and takes no aim. Pick a gap early and stay in it. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">180</direction>
      <speed>1.9</speed>
      <bullet label="petal"/>
    </fire>
    <actionRef label="edge">
      <param>1</param>
    </actionRef>
    <actionRef label="edge">
      <param>-1</param>
    </actionRef>
  </action>
  <!-- $1 is the side. -->
  <action label="edge">
    <fire>
      <direction type="absolute">180 + $1 * (15 - $rank * 6)</direction>
      <speed>1.78</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>1.5 + $rank * 3</times>
      <action>
        <fire>
          <direction type="sequence">$1 * (15 - $rank * 6)</direction>
          <speed type="sequence">-0.12</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
