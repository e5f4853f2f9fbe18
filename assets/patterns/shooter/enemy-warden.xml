<!-- Three wide fans, each aimed afresh and faster than the last. Slip half a gap at a time. -->
<bulletml>
  <action label="top">
    <actionRef label="fan">
      <param>1.35</param>
    </actionRef>
    <wait>26</wait>
    <actionRef label="fan">
      <param>1.55</param>
    </actionRef>
    <wait>26</wait>
    <actionRef label="fan">
      <param>1.75</param>
    </actionRef>
  </action>
  <!-- $1 is its speed. -->
  <action label="fan">
    <fire>
      <direction type="aim">0</direction>
      <speed>$1</speed>
      <bullet/>
    </fire>
    <actionRef label="wing">
      <param>$1</param>
      <param>1</param>
    </actionRef>
    <actionRef label="wing">
      <param>$1</param>
      <param>-1</param>
    </actionRef>
  </action>
  <action label="wing">
    <fire>
      <direction type="aim">$2 * (17 - $rank * 8)</direction>
      <speed>$1</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>2 + $rank * 4</times>
      <action>
        <fire>
          <direction type="sequence">$2 * (17 - $rank * 8)</direction>
          <speed>$1</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
